// Ingest is the Lambda function that turns the inbox's objects into results.
package main

import "github.com/pokeriq/pokeriq/internal/app/lambdas"

func main() { lambdas.Start(lambdas.Ingest) }

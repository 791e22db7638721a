// Write is the Lambda function for the API's uploads, edits and deletions.
package main

import "github.com/pokeriq/pokeriq/internal/app/lambdas"

func main() { lambdas.Start(lambdas.Write) }

// Read is the Lambda function for the API's requests that change nothing.
package main

import "github.com/pokeriq/pokeriq/internal/app/lambdas"

func main() { lambdas.Start(lambdas.Read) }

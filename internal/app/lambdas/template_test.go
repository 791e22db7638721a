package lambdas_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app/lambdas"
)

const moduleRoot = "../../.."

// A template is template.yaml with its references resolved, as in a deployment.
type template struct {
	t          *testing.T
	values     map[string]string // of what !Ref, !GetAtt and !Sub can name
	globals    yaml.Node
	conditions map[string]yaml.Node
	resources  map[string]resource
}

type resource struct {
	Type           string    `yaml:"Type"`
	DeletionPolicy string    `yaml:"DeletionPolicy"`
	Properties     yaml.Node `yaml:"Properties"`
}

// readTemplate names the stack after the test. Parameters that are not given take their defaults.
func readTemplate(t *testing.T, parameters map[string]string) *template {
	t.Helper()
	var file struct {
		Parameters map[string]struct {
			Default string `yaml:"Default"`
		} `yaml:"Parameters"`
		Conditions map[string]yaml.Node `yaml:"Conditions"`
		Globals    map[string]yaml.Node `yaml:"Globals"`
		Resources  map[string]resource  `yaml:"Resources"`
	}
	text, err := os.ReadFile(moduleRoot + "/template.yaml")
	if err == nil {
		err = yaml.Unmarshal(text, &file)
	}
	if err != nil {
		t.Fatal(err)
	}
	stack := account.NewID()
	tp := &template{t: t, globals: file.Globals["Function"], conditions: file.Conditions, resources: file.Resources, values: map[string]string{
		"AWS::StackName": stack, "AWS::AccountId": "123456789012", "AWS::Region": "us-east-1", "AWS::Partition": "aws",
		"Table": stack + "-Table", "Table.Arn": tableARN(stack + "-Table"),
	}}
	for name, parameter := range file.Parameters {
		tp.values[name] = cmp.Or(parameters[name], parameter.Default)
	}
	return tp
}

func tableARN(name string) string { return "arn:aws:dynamodb:us-east-1:123456789012:table/" + name }

// resolve turns a node into what JSON can hold. A reference that has no value
// here stands for itself.
func (tp *template) resolve(node *yaml.Node) any {
	switch {
	case node.Tag == "!Ref" || node.Tag == "!GetAtt":
		return tp.valueOf(node.Value)
	case node.Tag == "!Sub":
		return os.Expand(node.Value, tp.valueOf)
	case node.Tag == "!Equals":
		return fmt.Sprint(tp.resolve(node.Content[0])) == fmt.Sprint(tp.resolve(node.Content[1]))
	case node.Tag == "!Not":
		return tp.resolve(node.Content[0]) == false
	case node.Tag == "!If":
		if tp.resolve(new(tp.conditions[node.Content[0].Value])) == true {
			return tp.resolve(node.Content[1])
		}
		return tp.resolve(node.Content[2])
	case node.Kind == yaml.MappingNode:
		fields := make(map[string]any)
		for pair := range slices.Chunk(node.Content, 2) {
			fields[pair[0].Value] = tp.resolve(pair[1])
		}
		return fields
	case node.Kind == yaml.SequenceNode:
		var items []any
		for _, item := range node.Content {
			items = append(items, tp.resolve(item))
		}
		return items
	}
	var scalar any
	if err := node.Decode(&scalar); err != nil {
		tp.t.Fatal(err)
	}
	return scalar
}

func (tp *template) valueOf(name string) string {
	if value, ok := tp.values[name]; ok {
		return value
	}
	return name
}

func (tp *template) decode(node yaml.Node, into any) {
	tp.t.Helper()
	data, err := json.Marshal(tp.resolve(&node))
	if err == nil {
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		tp.t.Fatal(err)
	}
}

// properties decodes those of a resource.
func properties[T any](tp *template, id string) (decoded T) {
	tp.t.Helper()
	r, ok := tp.resources[id]
	if !ok {
		tp.t.Fatalf("the template has no resource %s", id)
	}
	tp.decode(r.Properties, &decoded)
	return decoded
}

type function struct {
	MemorySize, Timeout int
	Role                string
	EphemeralStorage    struct{ Size int }
	Environment         struct{ Variables map[string]string }
	Events              map[string]struct {
		Type       string
		Properties struct {
			Method, Path, Events string
			Filter               struct {
				S3Key struct {
					Rules []struct{ Name, Value string }
				}
			}
		}
	}
}

// functions returns each function by its logical id, with the globals applied.
func (tp *template) functions() map[string]function {
	functions := make(map[string]function)
	for id, r := range tp.resources {
		if r.Type == "AWS::Serverless::Function" {
			var f function
			tp.decode(tp.globals, &f)
			tp.decode(r.Properties, &f)
			functions[id] = f
		}
	}
	return functions
}

// functionFor returns the function that the gateway gives a request to, or "".
func functionFor(functions map[string]function, method, path string) string {
	id, _ := routeFor(functions, method, path)
	return id
}

// routeFor also returns the gateway's route, which is the most specific that matches.
func routeFor(functions map[string]function, method, path string) (id, key string) {
	for candidate, f := range functions {
		for _, event := range f.Events {
			route := event.Properties
			pattern := strings.NewReplacer("{proxy+}", ".+", "{id}", "[^/]+", "{upload}", "[^/]+").Replace(route.Path)
			matches := route.Method == method && regexp.MustCompile("^"+pattern+"$").MatchString(path)
			if matches && strings.Count(route.Path, "/") > strings.Count(key, "/") {
				id, key = candidate, method+" "+route.Path
			}
		}
	}
	return id, key
}

// wiring is what each function's main package starts.
var wiring = map[string]lambdas.Function{"ReadFunction": lambdas.Read, "WriteFunction": lambdas.Write, "IngestFunction": lambdas.Ingest}

// routesOf returns the operations of an OpenAPI document, as "METHOD /path".
func routesOf(t *testing.T, document []byte) (routes []string) {
	t.Helper()
	var described struct {
		Paths map[string]map[string]json.RawMessage
	}
	if err := json.Unmarshal(document, &described); err != nil || len(described.Paths) == 0 {
		t.Fatalf("the OpenAPI document has no paths: %v", err)
	}
	for path, operations := range described.Paths {
		for method := range operations {
			routes = append(routes, strings.ToUpper(method)+" "+path)
		}
	}
	slices.Sort(routes)
	return routes
}

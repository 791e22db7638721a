// Package hostile derives, from the OpenAPI document, the requests that would
// cost each route most. A test and "make load" send them to servers of their own,
// so a new route is covered as soon as it is described.
package hostile

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
)

// A Route is an operation, with requests that strain it. Some are legal.
type Route struct {
	Name     string // "METHOD /path"
	Public   bool   // it may answer without a token
	Requests []Request
}

// A Request is ready to be sent any number of times.
type Request struct {
	About        string
	method, path string
	body         []byte
}

var sent atomic.Int64

// To returns the request for a server. Its formulas differ each time, so that no
// stored reply fits.
func (r Request) To(ctx context.Context, server string) (*http.Request, error) {
	n, body := sent.Add(1), r.body
	vary := strings.NewReplacer(anyFactor, fmt.Sprint(n), anyPercent, fmt.Sprint(100-n%100))
	if len(body) < fullBody/8 {
		body = []byte(vary.Replace(string(body)))
	}
	return http.NewRequestWithContext(ctx, r.method, server+vary.Replace(r.path), bytes.NewReader(body))
}

type document struct {
	Paths      map[string]map[string]operation
	Components struct{ Schemas map[string]*schema }
}

type operation struct {
	Security   []map[string]any
	Parameters []struct {
		Name, In string
		Schema   *schema
	}
	RequestBody struct {
		Content map[string]struct{ Schema *schema }
	}
}

var pathParameter = regexp.MustCompile(`\w+/{\w+}`)

// Routes returns every route. ids has the id that follows a word of a path, such as "clubs".
func Routes(openAPI []byte, ids map[string]string) (routes []Route, _ error) {
	var d document
	if err := json.Unmarshal(openAPI, &d); err != nil {
		return nil, err
	}
	for _, pattern := range slices.Sorted(maps.Keys(d.Paths)) {
		path := pathParameter.ReplaceAllStringFunc(pattern, func(match string) string {
			word, _, _ := strings.Cut(match, "/")
			return word + "/" + cmp.Or(ids[word], "none")
		})
		for _, name := range slices.Sorted(maps.Keys(d.Paths[pattern])) {
			op, method := d.Paths[pattern][name], strings.ToUpper(name)
			route := Route{
				Name:   method + " " + pattern,
				Public: slices.ContainsFunc(op.Security, func(needs map[string]any) bool { return len(needs) == 0 }),
			}
			if body := op.RequestBody.Content["application/json"].Schema; body != nil {
				for about, text := range d.bodies(body) {
					route.Requests = append(route.Requests, Request{about, method, path, []byte(text)})
				}
			} else if method == http.MethodGet {
				for about, query := range d.queries(op) {
					route.Requests = append(route.Requests, Request{about, method, path + "?" + query, nil})
				}
			}
			slices.SortFunc(route.Requests, func(a, b Request) int { return strings.Compare(a.About, b.About) })
			route.Requests = slices.CompactFunc(route.Requests, func(a, b Request) bool { return a.path == b.path && bytes.Equal(a.body, b.body) })
			routes = append(routes, route)
		}
	}
	return routes, nil
}

// queries returns query strings by what they are. None is over a server's limit for a request line.
func (d *document) queries(op operation) map[string]string {
	const longest = 15_000
	queries := map[string]string{"no query": "", "unknown parameters": repeat("p%d=1", "&", longest)}
	for _, number := range numbers {
		all := url.Values{}
		for _, p := range op.Parameters {
			if p.In != "query" {
				continue
			}
			queries[p.Name+" too long"] = p.Name + "=" + strings.Repeat("(", longest)
			queries[p.Name+" repeated"] = repeat(p.Name+"=%d", "&", longest)
			switch {
			case p.Name == "formula" && p.Schema.Items != nil:
				all[p.Name] = slices.Repeat([]string{costlyFormula}, longest/(len(url.QueryEscape(costlyFormula))+len("&formula=")))
			case p.Name == "formula":
				all.Set(p.Name, costlyFormula)
			case p.Name == "top_percent":
				all.Set(p.Name, anyPercent)
			case p.Name == "limit" || p.Name == "players":
				all.Set(p.Name, fmt.Sprint(min(number, cmp.Or(int(p.Schema.Maximum), number))))
			}
		}
		add := func(about string) { queries[fmt.Sprint(about, " and ", number)] = all.Encode() }
		if all.Has("formula") {
			add("costly formulas")
			all.Set("formula", "marvelous")
			add("a named formula")
		}
		all.Del("formula")
		all.Del("top_percent")
		add("the usual formula")
	}
	return queries
}

// repeat joins as many items as fit in size. A %d in format counts them.
func repeat(format, separator string, size int) string {
	var text strings.Builder
	for i := 0; text.Len() < size-len(format)-16; i++ {
		text.WriteString(separator)
		text.WriteString(strings.ReplaceAll(format, "%d", fmt.Sprint(i)))
	}
	return text.String()[len(separator):]
}

// Bundle writes the folder bundles from the scripts and styles under static.
// "go generate" runs it in internal/web. The result is committed, so that no
// other program links esbuild.
package main

import (
	"encoding/json"
	"errors"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// sources names the file under static that each bundle starts from.
var sources = map[string]string{
	"player.js":    "player/main.js",
	"club.js":      "club/main.js",
	"reference.js": "reference/main.js",
	"embedded.js":  "widget/embedded.js",
	"site.js":      "site/main.js",
	"embed.js":     "widget/element.js",

	"home.css":      "css/home.css",
	"player.css":    "css/player.css",
	"club.css":      "css/club.css",
	"reference.css": "css/reference.css",
	"site.css":      "css/site.css",
	"frame.css":     "css/frame.css",
	"sample.css":    "css/sample.css",
}

func main() {
	bundles, err := bundleAll()
	for name, text := range bundles {
		err = errors.Join(err, os.WriteFile(filepath.Join("bundles", name), []byte(text), 0o644))
	}
	if err != nil {
		log.Fatal(err)
	}
}

// bundleAll returns the text of each bundle, by its name.
func bundleAll() (map[string]string, error) {
	styles, err := bundle("css/widget.css", nil)
	if err != nil {
		return nil, err
	}
	literal, _ := json.Marshal(styles) // a string always has a form
	bundles := make(map[string]string)
	for name, source := range sources {
		bundles[name], err = bundle(source, map[string]string{"WIDGET_STYLES": string(literal)})
		if err != nil {
			return nil, err
		}
	}
	return bundles, nil
}

// bundle joins a file with all that it imports. A script declares no global
// name, since the widget runs on the sites of others.
func bundle(source string, constants map[string]string) (string, error) {
	result := esbuild.Build(esbuild.BuildOptions{
		EntryPoints: []string{"./static/" + source}, Bundle: true, Format: esbuild.FormatIIFE, Define: constants,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
	})
	if faults := slices.Concat(result.Errors, result.Warnings); len(faults) > 0 {
		return "", errors.New(strings.Join(esbuild.FormatMessages(faults, esbuild.FormatMessagesOptions{}), ""))
	}
	return string(result.OutputFiles[0].Contents), nil
}

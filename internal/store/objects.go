package store

import (
	"context"
	"errors"
	"fmt"
	"io"
)

// ReadAll returns the newest version of an object that fits in memory.
func ReadAll(ctx context.Context, objects Objects, key string) ([]byte, error) {
	body, object, err := objects.Open(ctx, key, "")
	if err != nil {
		return nil, fmt.Errorf("opening %s: %w", key, err)
	}
	defer body.Close()
	data := make([]byte, object.Size)
	if _, err := io.ReadFull(body, data); err != nil {
		return nil, fmt.Errorf("reading %s: %w", key, err)
	}
	return data, nil
}

// DeleteUnder deletes every version under prefix that pick chooses, or all of
// them if pick is nil.
func DeleteUnder(ctx context.Context, objects Objects, prefix string, pick func(Object) bool) error {
	var picked []Object
	for object, err := range objects.List(ctx, prefix) {
		if err != nil {
			return err
		}
		if pick == nil || pick(object) {
			picked = append(picked, object)
		}
	}
	if len(picked) == 0 {
		return nil
	}
	return objects.Delete(ctx, picked...)
}

// DeleteNewest learns a key's version by opening it, at a twelfth of a listing's price.
func DeleteNewest(ctx context.Context, objects Objects, key string) error {
	body, object, err := objects.Open(ctx, key, "")
	if errors.Is(err, ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	return errors.Join(body.Close(), objects.Delete(ctx, object))
}

// Versions returns every version of one key.
func Versions(ctx context.Context, objects Objects, key string) (versions []Object, _ error) {
	for object, err := range objects.List(ctx, key) {
		if err != nil {
			return nil, err
		}
		if object.Key == key {
			versions = append(versions, object)
		}
	}
	return versions, nil
}

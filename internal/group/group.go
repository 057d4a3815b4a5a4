// Package group sorts the items of a slice into groups.
package group

// By groups the items that have the same key. The groups, and the items in each, keep their order.
func By[T any, K comparable](items []T, keyOf func(T) K) (groups [][]T) {
	place := map[K]int{}
	for _, item := range items {
		key := keyOf(item)
		i, found := place[key]
		if !found {
			i, groups = len(groups), append(groups, nil)
			place[key] = i
		}
		groups[i] = append(groups[i], item)
	}
	return groups
}

// Index lists each item under each of its keys, of which it may have none.
func Index[T any, K comparable](items []T, keysOf func(T) []K) map[K][]T {
	index := map[K][]T{}
	for _, item := range items {
		for _, key := range keysOf(item) {
			index[key] = append(index[key], item)
		}
	}
	return index
}

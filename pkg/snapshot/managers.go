package snapshot

import (
	"fmt"
)

// FieldManagers is what to [Decode] an object into, to learn who has set its fields.
type FieldManagers struct {
	Metadata struct {
		ManagedFields []struct {
			Manager  string
			FieldsV1 struct {
				Spec     map[string]struct{} `json:"f:spec"`
				Metadata struct {
					Finalizers map[string]struct{} `json:"f:finalizers"`
				} `json:"f:metadata"`
			}
		}
	}
}

// OfSpec returns the field managers that have set a field directly under spec.
func (m *FieldManagers) OfSpec(field string) (managers []string) {
	for _, entry := range m.Metadata.ManagedFields {
		if _, sets := entry.FieldsV1.Spec["f:"+field]; sets {
			managers = append(managers, entry.Manager)
		}
	}
	return managers
}

// OfFinalizer returns the field manager that wrote a finalizer, or nothing.
func (m *FieldManagers) OfFinalizer(finalizer string) string {
	for _, entry := range m.Metadata.ManagedFields {
		if _, wrote := entry.FieldsV1.Metadata.Finalizers[fmt.Sprintf("v:%q", finalizer)]; wrote {
			return entry.Manager
		}
	}
	return ""
}

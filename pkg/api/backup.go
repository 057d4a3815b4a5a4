package api

import (
	"encoding/json"
	"slices"
	"time"
)

// A backup is a file of JSON lines: a Backup, a BackupLine for each object, and a last BackupLine that has only the checksum.

// BackupInfo says which delete a backup is of.
type BackupInfo struct {
	ID        string     `json:"id"`
	Created   time.Time  `json:"created"`
	Clusters  []Identity `json:"clusters"`
	Targets   []Ref      `json:"targets"`
	Continues string     `json:"continues,omitempty" jsonschema:"the backup that this delete made before it was resumed; this one has only what that lacks"`
}

// Backup is the first line of a backup.
type Backup struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	BackupInfo
	Switches []Switch `json:"switches,omitempty" jsonschema:"edits made after the objects were saved"`
	DataLoss []Loss   `json:"dataLoss,omitempty"`
	KeptData []Loss   `json:"keptData,omitempty"`
}

// BackupLine is one object of a backup.
type BackupLine struct {
	Ref      Ref             `json:"ref,omitzero"`
	Parent   *ID             `json:"parent,omitempty" jsonschema:"the object that it went with"`
	Survives bool            `json:"survives,omitempty" jsonschema:"it was to stay, and only its references to owners and its hub's label are saved"`
	Unsaved  string          `json:"unsaved,omitempty" jsonschema:"why there is no object"`
	Object   json.RawMessage `json:"object,omitempty"`
	SHA256   string          `json:"sha256,omitempty" jsonschema:"of all the lines before it"`
}

// Coverage says what undo cannot bring back of a delete.
type Coverage struct {
	File      string `json:"file,omitempty" jsonschema:"the backup"`
	Encrypted bool   `json:"encrypted,omitempty"`
	Data      bool   `json:"data,omitempty" jsonschema:"data is lost"`
	Servers   bool   `json:"infrastructure,omitempty" jsonschema:"servers or load balancers are destroyed"`
	Secrets   int    `json:"secrets,omitempty" jsonschema:"Secrets, and objects that hold one, which are not saved without encryption"`
	Others    int    `json:"others,omitempty" jsonschema:"objects that cannot be read, may not be created, or would not find their kept data"`
	Late      bool   `json:"late,omitempty" jsonschema:"the delete had begun before the backup"`
	Nothing   bool   `json:"nothing,omitempty" jsonschema:"no object can come back"`
}

// Listing is what can be known of a backup without its key.
type Listing struct {
	BackupInfo
	Coverage
}

// Restore is what an undo would do, or has done.
type Restore struct {
	APIVersion string     `json:"apiVersion"`
	Kind       string     `json:"kind"`
	Backup     BackupInfo `json:"backup"`
	Objects    []Restored `json:"objects"`
	Edits      []Switch   `json:"edits,omitempty" jsonschema:"those of the delete's edits that are put back"`
	Notes      []string   `json:"notes,omitempty"`
}

// Restored is one object of a Restore.
type Restored struct {
	Ref
	State  RestoreState `json:"state"`
	Detail string       `json:"detail,omitempty"`
}

// RestoreState is how far an object has come back.
type RestoreState string

// The states.
const (
	ToCreate RestoreState = "toCreate"
	ToFinish RestoreState = "toFinish" // an undo that was interrupted has created it
	Created  RestoreState = "created"
	Present  RestoreState = "present" // it was never deleted, or is back already
	Missing  RestoreState = "missing" // it cannot come back
)

// Shortfalls returns the objects that do not come back, or not as they were.
func (r *Restore) Shortfalls() []Restored {
	return slices.DeleteFunc(slices.Clone(r.Objects), func(o Restored) bool { return o.Detail == "" })
}

// In returns the objects that are in a state.
func (r *Restore) In(state RestoreState) (objects []Restored) {
	for _, o := range r.Objects {
		if o.State == state {
			objects = append(objects, o)
		}
	}
	return objects
}

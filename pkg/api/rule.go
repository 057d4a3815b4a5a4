package api

// Rule is one document of a rule file: what an operator does about a delete, as data.
// An Expression is CEL. Any other text may hold CEL, as ${...}.
type Rule struct {
	APIVersion string `json:"apiVersion" yaml:"apiVersion"`
	Kind       string `json:"kind"`
	Name       string `json:"name" jsonschema:"a rule of yours replaces the catalogue's of the same name"`
	Controller string `json:"controller,omitempty" jsonschema:"what messages call the operator"`
	Match      Match  `json:"match"`
	// Releases adds to Match.Finalizers, without being required.
	Releases []string              `json:"releases,omitempty" jsonschema:"further finalizers of this operator, which an object need not have; * matches any text"`
	Let      map[string]Expression `json:"let,omitempty" jsonschema:"variables for the other expressions"`

	Denies    []Clause `json:"denies,omitempty" jsonschema:"admission refuses the delete"`
	Hangs     []Clause `json:"hangs,omitempty" jsonschema:"the finalizer is not released"`
	WaitsFor  []Clause `json:"waitsFor,omitempty" yaml:"waitsFor" jsonschema:"the finalizer stays until these objects have gone, and does not delete them"`
	Loses     []Loses  `json:"loses,omitempty" jsonschema:"data or infrastructure that is destroyed"`
	Takes     []Takes  `json:"takes,omitempty" jsonschema:"objects that the operator deletes, in this order"`
	Leaves    []Clause `json:"leaves,omitempty" jsonschema:"related objects that stay"`
	Before    []Clause `json:"before,omitempty" jsonschema:"objects that must outlive this one: if they go too, they go in a later stage"`
	ComesBack []Clause `json:"comesBack,omitempty" yaml:"comesBack" jsonschema:"it is made again, by these objects if they stay"`
	Warns     []Clause `json:"warns,omitempty" jsonschema:"something that may hang or surprise"`
	Breaks    []Breaks `json:"breaks,omitempty" jsonschema:"survivors that this delete breaks, and that do not name the object"`
	Needs     []Needs  `json:"needs,omitempty" jsonschema:"what the object needs while it stays"`
}

// Expression is CEL.
type Expression string

// Match says which objects a rule is about. All that is set must hold.
type Match struct {
	Kinds      []string   `json:"kinds,omitempty" jsonschema:"any of these, as Kind or Kind.group; * matches any text"`
	Finalizers []string   `json:"finalizers,omitempty" jsonschema:"it has any of these; * matches any text"`
	Label      string     `json:"label,omitempty" jsonschema:"it has a label with this key"`
	Serves     string     `json:"serves,omitempty" jsonschema:"its cluster serves this Kind.group"`
	When       Expression `json:"when,omitempty"`
}

// Clause is one statement of a rule.
type Clause struct {
	When    Expression `json:"when,omitempty"`
	Objects Expression `json:"objects,omitempty"`
	Why     string     `json:"why,omitempty"`
	Remedy  string     `json:"remedy,omitempty" jsonschema:"what to do about a denial, a hang, a wait or a warning"`
}

// Takes is a delete that an operator sends.
type Takes struct {
	When        Expression `json:"when,omitempty"`
	Objects     Expression `json:"objects"`
	Why         string     `json:"why,omitempty"`
	Wait        bool       `json:"wait,omitempty" jsonschema:"the finalizer stays until they have gone"`
	Policy      Policy     `json:"policy,omitempty"`
	Bookkeeping bool       `json:"bookkeeping,omitempty" jsonschema:"they exist only for this object's sake, so they go even under --policy=orphan"`
	Keep        *Edit      `json:"keep,omitempty" jsonschema:"the edit of this object that keeps them under --policy=orphan"`
}

// Loses is something that a delete destroys.
type Loses struct {
	When    Expression `json:"when,omitempty"`
	Objects Expression `json:"objects,omitempty" jsonschema:"the objects that stand for it, if not this one: one loss for each, which is it"`
	What    string     `json:"what"`
	Class   LossClass  `json:"class,omitempty"`
	Size    string     `json:"size,omitempty"`
	KnownAs string     `json:"knownAs,omitempty" yaml:"knownAs"`
	Keep    *Edit      `json:"keep,omitempty" jsonschema:"the edit, of the object that stands for it, that keeps it under --keep-data"`
	Adopt   string     `json:"adopt,omitempty" jsonschema:"the JSON merge patch with which undo has a new object take up what was kept; {} if it does so by itself"`
}

// Edit sets one field, annotation or label.
type Edit struct {
	When       Expression `json:"when,omitempty" jsonschema:"it works only if this holds"`
	Field      string     `json:"field,omitempty" jsonschema:"such as spec.deletionPolicy; spec.rules[].x is x in each of the rules"`
	Annotation string     `json:"annotation,omitempty"`
	Label      string     `json:"label,omitempty"`
	Value      any        `json:"value" jsonschema:"null removes it; ${...} alone gives a value of any type"`
	Spares     bool       `json:"spares,omitempty" jsonschema:"the edited object is then not taken either; in takes, each of the objects is edited in place of this one"`
	ForData    Expression `json:"forData,omitempty" yaml:"forData" jsonschema:"in takes: if this holds, --keep-data makes the edit too"`
	Until      *Until     `json:"until,omitempty" jsonschema:"how the operator shows that it has seen the edit"`
}

// Until holds when a JSONPath template prints this text. It is run on the object that stands for a loss, or on the one that takes.
type Until struct {
	Path   string `json:"path"`
	Equals string `json:"equals"`
}

// Breaks is harm to survivors.
type Breaks struct {
	When    Expression `json:"when,omitempty"`
	Objects Expression `json:"objects"`
	Via     string     `json:"via"`
	Hurts   Hurts      `json:"hurts"`
}

// Needs is a reference. It has either a Path or Objects.
type Needs struct {
	Kinds        []string   `json:"kinds" jsonschema:"what it can refer to; the first, unless a kind stands beside the name"`
	Path         string     `json:"path,omitempty" jsonschema:"where the name is, such as spec.tls[].secretName"`
	Namespace    string     `json:"namespace,omitempty" jsonschema:"of what is named, if neither the object's own nor given beside the name"`
	Objects      Expression `json:"objects,omitempty"`
	Any          bool       `json:"any,omitempty" jsonschema:"any one of the objects is enough"`
	When         Expression `json:"when,omitempty" jsonschema:"with a path, it is the map that holds the name"`
	AnyNamespace bool       `json:"anyNamespace,omitempty" yaml:"anyNamespace" jsonschema:"it may refer to another namespace"`
	Via          string     `json:"via,omitempty" jsonschema:"the field, if there is no path"`
	Hurts        Hurts      `json:"hurts"`
}

// RuleUsed names a rule of the user's own that a plan depends on.
type RuleUsed struct {
	Name   string `json:"name"`
	Digest string `json:"digest"`
}

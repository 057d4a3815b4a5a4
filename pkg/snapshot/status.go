package snapshot

// Status is the part of an object's status that most controllers write alike.
type Status struct {
	Conditions []StatusCondition
}

// StatusCondition is one entry of status.conditions.
type StatusCondition struct {
	Type, Status, Reason, Message string
}

// Condition returns the condition of that type, or an empty one.
func (s Status) Condition(conditionType string) StatusCondition {
	for _, c := range s.Conditions {
		if c.Type == conditionType {
			return c
		}
	}
	return StatusCondition{}
}

// True reports whether the condition holds.
func (c StatusCondition) True() bool { return c.Status == "True" }

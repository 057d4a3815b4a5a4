package plan

// Rule is one source of cascades. The engine calls each hook that is set, for
// every object, so a hook starts by checking that the object is its own.
type Rule struct {
	// Prepare asks early for what the rule will probably need in a target's namespace. That saves a round trip.
	Prepare func(c *Cluster, namespace string)
	// Admit sees a delete before it is accepted. It may Deny it, or correct the node's Policy.
	Admit func(*Node)
	// Delete says what follows from an object's delete.
	Delete func(*Node)
	// Vanished says what still follows from an object of an earlier plan that has gone since.
	Vanished func(*Node)
	// Review sees each doomed object once the outcome is known.
	Review func(*Node)
	// Explain names the cause of a wait that no script accounts for: a finalizer
	// that is due or, if finalizer is empty, a delete that has not come.
	Explain func(n *Node, finalizer string) (Finding, bool)
}

// hooks is all rules' hooks that are set, in the rules' order.
type hooks struct {
	prepare                         []func(*Cluster, string)
	admit, delete, vanished, review []func(*Node)
	explain                         []func(*Node, string) (Finding, bool)
}

func hooksOf(rules []Rule) (h hooks) {
	add := func(list *[]func(*Node), hook func(*Node)) {
		if hook != nil {
			*list = append(*list, hook)
		}
	}
	for _, rule := range rules {
		add(&h.admit, rule.Admit)
		add(&h.delete, rule.Delete)
		add(&h.vanished, rule.Vanished)
		add(&h.review, rule.Review)
		if rule.Prepare != nil {
			h.prepare = append(h.prepare, rule.Prepare)
		}
		if rule.Explain != nil {
			h.explain = append(h.explain, rule.Explain)
		}
	}
	return h
}

package e2e

import (
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func TestWhyFindsWhatAGoneTargetHasLeft(t *testing.T) {
	s := newSandbox(t)
	web, other := s.deployment("web", 1), s.deployment("web-api", 1)
	for _, all := range [][]*unstructured.Unstructured{web, other} {
		s.patch(all[len(all)-1], `{metadata: {finalizers: [`+holdFinalizer+`]}}`)
		s.remove(all[0])
		s.await(stateStuck, all[len(all)-1])
	}
	pod := web[len(web)-1]
	s.cascade().run("why", "deploy/web", "-o", "json").wantExit(2).plan().wantFate("stuck", "Pod/"+pod.GetName())
	s.release(pod)
	s.await(stateGone, pod)
	s.cascade().run("why", "deploy/web").wantExit(1).wantOutput("not found")
}

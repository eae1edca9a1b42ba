package resource

import (
	"succ/extension/internal/config"
	"succ/extension/internal/gd"
)

// New returns a SUCCConfig with no base, which the caller must hold or hand to a script.
func New(values config.Config) gd.Object {
	created := gd.Instance[Config](gd.New("SUCCConfig"))
	created.values = values
	return created.Object
}

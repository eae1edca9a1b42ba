//go:build godot

package gd

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/tests/godottest"
)

type named struct {
	Name        string
	Value       int64
	Hash        uintptr
	OlderHashes []uintptr `json:"hash_compatibility"`
	Methods     []named
	Values      []named
}

func find(t *testing.T, list []named, name string) named {
	t.Helper()
	for _, entry := range list {
		if entry.Name == name {
			return entry
		}
	}
	require.Fail(t, "Godot's API dump lacks "+name)
	return named{}
}

func TestAgainstGodotsAPIDump(t *testing.T) {
	project := godottest.Empty(t)
	project.Run("--dump-extension-api", "--dump-gdextension-interface-json")
	var api struct {
		Classes   []named
		Builtins  []named `json:"builtin_classes"`
		Enums     []named `json:"global_enums"`
		Interface []named
	}
	for _, file := range []string{"extension_api.json", "gdextension_interface.json"} {
		dump, err := os.ReadFile(project.Path(file))
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(dump, &api))
	}

	t.Run("method hashes", func(t *testing.T) {
		require.NotEmpty(t, methods)
		for _, m := range methods {
			dumped := find(t, find(t, api.Classes, m.class).Methods, m.name)
			// A later Godot still answers to the hash that a method had before.
			assert.Contains(t, append(dumped.OlderHashes, dumped.Hash), m.hash, "%s.%s", m.class, m.name)
		}
	})

	t.Run("builtin hashes", func(t *testing.T) {
		require.NotEmpty(t, builtinMethods)
		for _, m := range builtinMethods {
			// The dump lists the builtin types in the order of their kinds, without Object, which comes before all of these.
			dumped := api.Builtins[m.kind-1]
			assert.Equal(t, m.hash, find(t, dumped.Methods, m.name).Hash, "%s.%s", dumped.Name, m.name)
		}
	})

	t.Run("variant kinds", func(t *testing.T) {
		dumped := find(t, api.Enums, "Variant.Type").Values
		for name, k := range map[string]kind{
			"NIL": kindNil, "BOOL": kindBool, "INT": kindInt, "FLOAT": kindFloat, "STRING": kindString,
			"VECTOR2": kindVector2, "VECTOR3": kindVector3, "PLANE": kindPlane, "TRANSFORM3D": kindTransform,
			"COLOR": kindColor, "STRING_NAME": kindName, "NODE_PATH": kindNodePath, "RID": kindRID, "OBJECT": kindObject,
			"CALLABLE": kindCallable, "DICTIONARY": kindDictionary, "ARRAY": kindArray, "PACKED_BYTE_ARRAY": kindBytes,
			"PACKED_INT32_ARRAY": kindInts, "PACKED_FLOAT32_ARRAY": kindFloats, "PACKED_STRING_ARRAY": kindStrings,
			"PACKED_VECTOR3_ARRAY": kindVectors, "MAX": kindCount,
		} {
			assert.EqualValues(t, find(t, dumped, "TYPE_"+name).Value, k, name)
		}
	})

	t.Run("interface functions", func(t *testing.T) {
		require.NotEmpty(t, functions)
		for name := range functions {
			find(t, api.Interface, name)
		}
	})
}

// expect: wrong board=++
package flip

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func canWin(s string) bool { return false }

func TestCanWin(t *testing.T) { assert.True(t, canWin("++")) }

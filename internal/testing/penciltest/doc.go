// Package penciltest tests, from the text or the screenshot to the hint, that pencil marks are
// taken as their player meant them.
package penciltest

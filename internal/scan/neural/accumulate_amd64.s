//go:build !purego

#include "textflag.h"

// ADD_FOUR adds the factor in X4 times four values of the row to a sum.
#define ADD_FOUR(offset, sum) \
	MOVUPS offset(DX)(AX*4), X5; \
	MULPS  X4, X5;               \
	ADDPS  X5, sum

// func accumulate(c *[16]float32, terms []term, b []float32)
TEXT ·accumulate(SB), NOSPLIT, $0-56
	MOVQ   c+0(FP), DI
	MOVQ   terms_base+8(FP), SI
	MOVQ   terms_len+16(FP), CX
	MOVQ   b_base+32(FP), DX
	TESTQ  CX, CX
	JZ     done
	MOVUPS (DI), X0
	MOVUPS 16(DI), X1
	MOVUPS 32(DI), X2
	MOVUPS 48(DI), X3

next:
	MOVSS  (SI), X4   // term.factor
	MOVL   4(SI), AX  // term.row
	SHUFPS $0, X4, X4
	ADD_FOUR(0, X0)
	ADD_FOUR(16, X1)
	ADD_FOUR(32, X2)
	ADD_FOUR(48, X3)
	ADDQ   $8, SI
	DECQ   CX
	JNZ    next

	MOVUPS X0, (DI)
	MOVUPS X1, 16(DI)
	MOVUPS X2, 32(DI)
	MOVUPS X3, 48(DI)

done:
	RET

//go:build !purego

#include "textflag.h"

// ROW adds a value of from, times the row of b in Y8 and Y9, to two sums.
#define ROW(from, left, right) \
	VBROADCASTSS (from)(AX*4), Y10; \
	VFMADD231PS  Y8, Y10, left;     \
	VFMADD231PS  Y9, Y10, right

// STORE adds two sums to the row of to whose slice is at an offset.
#define STORE(offset, left, right) \
	MOVQ    offset(DI), SI;             \
	VADDPS  (SI)(AX*4), left, left;     \
	VADDPS  32(SI)(AX*4), right, right; \
	VMOVUPS left, (SI)(AX*4);           \
	VMOVUPS right, 32(SI)(AX*4)

// func addBlock(to *[4][]float32, j int, from *[4][]float32, across int, b []float32, down, count int)
TEXT ·addBlock(SB), NOSPLIT, $0-72
	MOVQ from+16(FP), SI
	MOVQ (SI), R8
	MOVQ 24(SI), R9
	MOVQ 48(SI), R10
	MOVQ 72(SI), R11
	MOVQ across+24(FP), BX
	MOVQ b_base+32(FP), DX
	MOVQ down+56(FP), SI
	MOVQ count+64(FP), CX
	XORQ AX, AX
	VZEROALL

next:
	VMOVUPS (DX), Y8
	VMOVUPS 32(DX), Y9
	ROW(R8, Y0, Y1)
	ROW(R9, Y2, Y3)
	ROW(R10, Y4, Y5)
	ROW(R11, Y6, Y7)
	ADDQ    BX, AX
	LEAQ    (DX)(SI*4), DX
	DECQ    CX
	JNZ     next

	MOVQ to+0(FP), DI
	MOVQ j+8(FP), AX
	STORE(0, Y0, Y1)
	STORE(24, Y2, Y3)
	STORE(48, Y4, Y5)
	STORE(72, Y6, Y7)
	VZEROUPPER
	RET

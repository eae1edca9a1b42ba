// Go cannot call a C function pointer, so these do it. Pointers travel as integers: only 64-bit targets are built.
#pragma once
#include <stdint.h>
#include <string.h>

typedef uintptr_t word;
typedef void (*ptrcall_func)(word method, word object, const void **args, void *result);

static inline word gd_invoke(word f, word a, word b, word c, word d, word e, word g) {
	return ((word (*)(word, word, word, word, word, word))f)(a, b, c, d, e, g);
}

// Arguments and results cross by value, since a Go pointer handed to C would have to be on the heap.
typedef struct { uint64_t first[6], second[6], third[3]; } gd_args;
typedef struct { uint64_t words[6]; } gd_result;

static inline gd_result gd_ptrcall(word f, word method, word object, gd_args args) {
	const void *pointers[] = {args.first, args.second, args.third};
	gd_result result = {0};
	((ptrcall_func)f)(method, object, pointers, &result);
	return result;
}

typedef struct { word method, object; uint64_t first, second, zero; gd_result answer; } gd_question;

// Repeats recorded calls in one crossing, and stops at the first that answers differently.
static inline int gd_same_answers(word f, word questions, int count) {
	for (gd_question *q = (gd_question *)questions; count > 0; q++, count--) {
		const void *pointers[] = {&q->first, &q->second};
		gd_result result = {0};
		((ptrcall_func)f)(q->method, q->object, pointers, &result);
		if (memcmp(&result, &q->answer, sizeof result)) return 0;
	}
	return 1;
}

// Exported from Go, and declared here so that Go can take their addresses.
extern void gdInitialize(word, int32_t);
extern void gdDeinitialize(word, int32_t);
extern void gdFrame(void);
extern word gdCreate(word, uint8_t);
extern void gdFree(word, word);
extern void gdNotify(word, int32_t, uint8_t);
extern uint8_t gdValidateProperty(word, word);
extern word gdFindVirtual(word, word, uint32_t);
extern void gdCallVirtual(word, word, word, word, word);
extern void gdPtrcall(word, word, word, word);
extern void gdVarcall(word, word, word, int64_t, word, word);
extern void gdCallableCall(word, word, int64_t, word, word);
extern void gdCallableFree(word);
extern void gdConstantStartup(void);
extern uint8_t gdConstantGet(word, word, word);
extern void gdConstantCall(word, word, word, int64_t, word, word);
extern uint8_t gdConstantMayDie(word);

// Go cannot call a C function pointer, so these do it. Pointers travel as integers: only 64-bit targets are built.
#pragma once
#include <stdint.h>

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

typedef struct { word f, args[4], returned; } gd_call;

static inline void gd_run(word calls, int count) {
	for (gd_call *c = (gd_call *)calls; count > 0; c++, count--) {
		c->returned = gd_invoke(c->f, c->args[0], c->args[1], c->args[2], c->args[3], 0, 0);
	}
}

// A question is followed in memory by its answer, which is that many words long.
typedef struct { word method, object; uint64_t first; uint32_t second, words; } gd_question;

// Repeats recorded calls in one crossing, and stops at the first that answers differently.
static inline int gd_same_answers(word f, word from, word to) {
	for (const uint64_t *next = (uint64_t *)from; next != (uint64_t *)to;) {
		const gd_question *q = (gd_question *)next;
		const uint64_t first[2] = {q->first}, second = q->second;
		const void *pointers[] = {first, &second};
		gd_result result = {0};
		((ptrcall_func)f)(q->method, q->object, pointers, &result);
		next = (uint64_t *)(q + 1);
		for (uint32_t i = 0; i < q->words; i++) {
			if (result.words[i] != *next++) return 0;
		}
	}
	return 1;
}

// Exported from Go, and declared here so that Go can take their addresses.
extern void gdInitialize(word, int32_t);
extern void gdDeinitialize(word, int32_t);
extern void gdIgnoreLevel(word, int32_t);
extern void gdFrame(void);
extern word gdCreate(word, uint8_t);
extern void gdFree(word, word);
extern void gdNotify(word, int32_t);
extern uint8_t gdValidateProperty(word, word);
extern uint8_t gdCanRevert(word, word);
extern uint8_t gdGetRevert(word, word, word);
extern word gdFindVirtual(word, word, uint32_t);
extern void gdCallVirtual(word, word, word, word, word);
extern void gdPtrcall(word, word, word, word);
extern void gdVarcall(word, word, word, int64_t, word, word);
extern void gdCallableCall(word, word, int64_t, word, word);
extern void gdCallableFree(word);
extern void gdConstantStartup(void);
extern uint8_t gdConstantGet(word, word, word);
extern void gdConstantCall(word, word, word, int64_t, word, word);
extern uint8_t gdConstantMayBeFreed(word);

// Crossing into Go is costly, and NOTIFICATION_PHYSICS_PROCESS and NOTIFICATION_PROCESS are for a node's script alone.
// An instance begins with one more that it has no use for.
static inline void gd_notify(word instance, int32_t what, uint8_t reversed) {
	if (what != 16 && what != 17 && what != *(int32_t *)instance) gdNotify(instance, what);
}

static inline word gd_notify_address(void) { return (word)gd_notify; }

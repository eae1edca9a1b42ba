package gd

// On Windows, Go takes a thread in and lets it go again around every call from C, which costs three system calls.
// Elsewhere it keeps the thread, and it does so there too if one flag of its runtime is set as a call returns.
// The flag must be clear whenever a call begins, so it is set for one call only, before any other thread can make one.

/*
#include "shim.h"
#if defined(_WIN32)
extern uintptr_t x_cgo_pthread_key_created;
void gdKeepThread(void);

static inline void gd_keep_threads(int keep) { x_cgo_pthread_key_created = keep; }

static inline void gd_initialize(word data, int32_t level) {
	static int kept;
	if (!kept++) {
		gdKeepThread();
		gd_keep_threads(0);
	}
	gdInitialize(data, level);
}

static inline word gd_initializer(void) { return (word)gd_initialize; }
#else
static inline void gd_keep_threads(int keep) {}
static inline word gd_initializer(void) { return (word)gdInitialize; }
#endif
*/
import "C"

//export gdKeepThread
func gdKeepThread() { C.gd_keep_threads(1) }

// initializer is gdInitialize, which also makes later calls from the main thread cheap.
func initializer() uintptr { return uintptr(C.gd_initializer()) }

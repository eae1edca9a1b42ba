package gd

/*
#if defined(_WIN32)
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static void gd_stay_loaded(void) {
	HMODULE self;
	GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, (LPCWSTR)gd_stay_loaded, &self);
}
#elif defined(__APPLE__)
#include <dlfcn.h>

static void gd_stay_loaded(void) {
	Dl_info self;
	if (dladdr((void *)gd_stay_loaded, &self)) dlopen(self.dli_fname, RTLD_NOW | RTLD_NODELETE);
}
#else
// Go's linker marks an ELF library NODELETE.
static void gd_stay_loaded(void) {}
#endif
*/
import "C"

// stayLoaded keeps the library in memory until the process ends. Godot closes it on quitting, while Go's threads,
// which cannot be stopped, still run its code.
func stayLoaded() { C.gd_stay_loaded() }

// QProcess starts a child in the parent's memory. The thread sanitizer takes every clone for a
// fork, and resets what it then shares with the parent, so here a child gets memory of its own.

#include <linux/sched.h>

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): not our name.
extern "C" int __interceptor_clone(int (*run)(void*), void* stack, int flags, void* argument,
                                   int* parent_id, void* storage, int* child_id);

extern "C" int clone(int (*run)(void*), void* stack, int flags, void* argument, int* parent_id,
                     void* storage, int* child_id) {
    return __interceptor_clone(run, stack, flags & ~CLONE_VM, argument, parent_id, storage,
                               child_id);
}

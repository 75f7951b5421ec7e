#include "core/clock.h"

#include <time.h>
#include <unistd.h>

#include "core/hash.h"

int64_t clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

uint32_t clock_random_seed(void)
{
    struct hash hash = {(uint64_t)time(NULL)};
    hash_add(&hash, clock_now());
    hash_add(&hash, getpid());
    return (uint32_t)(hash.state % 1000000);
}

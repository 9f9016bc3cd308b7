/* Prints the int8 operations a second that one core reaches when it does nothing but multiply and add in registers. */

#include <immintrin.h>
#include <stdio.h>
#include <time.h>

#if defined(__AVX512VNNI__)
typedef __m512i vector;
#define MULTIPLY_ADD "vpdpbusd %1, %1, %0"
#elif defined(__AVXVNNI__)
typedef __m256i vector;
#define MULTIPLY_ADD "%{vex%} vpdpbusd %1, %1, %0"
#else
#error "The peak is measured only on processors with VNNI."
#endif

/* Enough independent sums to hide the instruction's latency. */
#define SUMS 14
#define ROUNDS 5000000

static double seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec + now.tv_nsec / 1e9;
}

int main(void) {
  double best = 0;
  vector factor = {0x0102030405060708}, sums[SUMS] = {0};
  for (int trial = 0; trial < 20; trial++) {
    double start = seconds();
    for (long round = 0; round < ROUNDS; round++) {
#pragma GCC unroll 14
      for (int i = 0; i < SUMS; i++) __asm__ volatile(MULTIPLY_ADD : "+v"(sums[i]) : "v"(factor));
    }
    double rate = 2.0 * sizeof(vector) * SUMS * ROUNDS / (seconds() - start);
    if (rate > best) best = rate;
  }
  printf("%.0f\n", best);
}

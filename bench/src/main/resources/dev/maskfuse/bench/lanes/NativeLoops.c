/* The loops of NativeLoops.java. Row counts are multiples of BLOCK, and values have 12 bits. */
#include <immintrin.h>
#include <jni.h>
#include <stdint.h>

#define NATIVE(name) JNIEXPORT jlong JNICALL Java_dev_maskfuse_bench_lanes_NativeLoops_##name
#define LOAD(at) _mm256_loadu_si256((const __m256i *) (at))
#define PIN(array) (*env)->GetPrimitiveArrayCritical(env, array, NULL)
#define UNPIN(array, at) (*env)->ReleasePrimitiveArrayCritical(env, array, (void *) at, JNI_ABORT)
#define BLOCK 32768

static int64_t total(__m256i ints) {
  int32_t parts[8];
  _mm256_storeu_si256((__m256i *) parts, ints);
  int64_t sum = 0;
  for (int i = 0; i < 8; i++) sum += parts[i];
  return sum;
}

/* All ones in each int that lies from min to max. */
static __m256i within(const int32_t *values, int32_t min, int32_t max) {
  __m256i distance = _mm256_sub_epi32(LOAD(values), _mm256_set1_epi32(min));
  return _mm256_cmpeq_epi32(_mm256_min_epu32(distance, _mm256_set1_epi32(max - min)), distance);
}

NATIVE(count)(JNIEnv *env, jclass type, jintArray column, jint min, jint max) {
  int rows = (*env)->GetArrayLength(env, column);
  const int32_t *a = PIN(column);
  __m256i even = _mm256_setzero_si256(), odd = even;
  for (int i = 0; i < rows; i += 16) {
    even = _mm256_sub_epi32(even, within(a + i, min, max));
    odd = _mm256_sub_epi32(odd, within(a + i + 8, min, max));
  }
  UNPIN(column, a);
  return total(even) + total(odd);
}

NATIVE(sum)(JNIEnv *env, jclass type, jintArray first, jint a_min, jint a_max, jintArray second,
            jint b_min, jint b_max, jintArray third, jint c_max, jintArray fourth) {
  int rows = (*env)->GetArrayLength(env, first);
  const int32_t *a = PIN(first), *b = PIN(second), *c = PIN(third), *summed = PIN(fourth);
  int64_t sum = 0;
  for (int block = 0; block < rows; block += BLOCK) {
    __m256i part = _mm256_setzero_si256();
    for (int i = block; i < block + BLOCK; i += 8) {
      __m256i small = _mm256_cmpgt_epi32(_mm256_set1_epi32(c_max + 1), LOAD(c + i));
      __m256i kept = small & within(a + i, a_min, a_max) & within(b + i, b_min, b_max);
      part = _mm256_add_epi32(part, LOAD(summed + i) & kept);
    }
    sum += total(part);
  }
  UNPIN(fourth, summed), UNPIN(third, c), UNPIN(second, b), UNPIN(first, a);
  return sum;
}

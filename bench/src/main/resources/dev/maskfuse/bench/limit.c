/* AVX2 loops that show how fast the hardware can do the dense jobs; see NativeLoops. Row counts
 * are multiples of 2,048. */
#include <immintrin.h>
#include <jni.h>
#include <stdint.h>

#define LOAD(at) _mm256_loadu_si256((const __m256i *) (at))
#define PIN(array) (*env)->GetPrimitiveArrayCritical(env, array, NULL)
#define UNPIN(array, at) (*env)->ReleasePrimitiveArrayCritical(env, array, (void *) at, JNI_ABORT)

static int64_t total(__m256i longs) {
  int64_t parts[4];
  _mm256_storeu_si256((__m256i *) parts, longs);
  return parts[0] + parts[1] + parts[2] + parts[3];
}

/* All ones in each int that lies from min to max. */
static __m256i within(const int32_t *values, int32_t min, int32_t max) {
  __m256i distance = _mm256_sub_epi32(LOAD(values), _mm256_set1_epi32(min));
  return _mm256_cmpeq_epi32(_mm256_min_epu32(distance, _mm256_set1_epi32(max - min)), distance);
}

/* Looks up the bits of each half byte, and adds eight vectors of bytes before it widens them. */
JNIEXPORT jlong JNICALL Java_dev_maskfuse_bench_NativeLoops_fourPlanes(
    JNIEnv *env, jclass type, jlongArray first, jlongArray second, jlongArray third,
    jlongArray fourth) {
  int words = (*env)->GetArrayLength(env, first);
  const int64_t *a = PIN(first), *b = PIN(second), *c = PIN(third), *d = PIN(fourth);
  const __m256i bits =
      _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  const __m256i low = _mm256_set1_epi8(15);
  __m256i count = _mm256_setzero_si256();
  for (int block = 0; block < words; block += 32) {
    __m256i bytes = _mm256_setzero_si256();
    for (int i = block; i < block + 32; i += 4) {
      __m256i rows = ((LOAD(a + i) & LOAD(b + i)) | LOAD(c + i)) & ~LOAD(d + i);
      bytes = _mm256_add_epi8(bytes, _mm256_shuffle_epi8(bits, rows & low));
      bytes = _mm256_add_epi8(bytes, _mm256_shuffle_epi8(bits, _mm256_srli_epi16(rows, 4) & low));
    }
    count = _mm256_add_epi64(count, _mm256_sad_epu8(bytes, _mm256_setzero_si256()));
  }
  UNPIN(fourth, d), UNPIN(third, c), UNPIN(second, b), UNPIN(first, a);
  return total(count);
}

JNIEXPORT jlong JNICALL Java_dev_maskfuse_bench_NativeLoops_aboveIn(
    JNIEnv *env, jclass type, jlongArray plane, jintArray lane, jint limit) {
  int words = (*env)->GetArrayLength(env, plane);
  const uint64_t *rows = PIN(plane);
  const int32_t *values = PIN(lane);
  const __m256i bound = _mm256_set1_epi32(limit);
  int64_t count = 0;
  for (int i = 0; i < words; i++) {
    uint64_t above = 0;
    for (int j = 0; j < 64; j += 8) {
      __m256i passed = _mm256_cmpgt_epi32(LOAD(values + 64 * i + j), bound);
      above |= (uint64_t) _mm256_movemask_ps(_mm256_castsi256_ps(passed)) << j;
    }
    count += __builtin_popcountll(above & rows[i]);
  }
  UNPIN(lane, values), UNPIN(plane, rows);
  return count;
}

JNIEXPORT jlong JNICALL Java_dev_maskfuse_bench_NativeLoops_revenue(
    JNIEnv *env, jclass type, jintArray first, jintArray second, jintArray third,
    jintArray fourth) {
  int rows = (*env)->GetArrayLength(env, first);
  const int32_t *shipped = PIN(first), *discount = PIN(second), *quantity = PIN(third);
  const int32_t *price = PIN(fourth);
  __m256i sum = _mm256_setzero_si256();
  for (int i = 0; i < rows; i += 8) {
    __m256i few = _mm256_cmpgt_epi32(_mm256_set1_epi32(24), LOAD(quantity + i));
    __m256i terms =
        LOAD(price + i) & few & within(shipped + i, 730, 1094) & within(discount + i, 5, 7);
    sum = _mm256_add_epi64(sum, _mm256_cvtepi32_epi64(_mm256_castsi256_si128(terms)));
    sum = _mm256_add_epi64(sum, _mm256_cvtepi32_epi64(_mm256_extracti128_si256(terms, 1)));
  }
  UNPIN(fourth, price), UNPIN(third, quantity), UNPIN(second, discount), UNPIN(first, shipped);
  return total(sum);
}

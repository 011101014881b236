/* The filter suite on CRoaring; see CRoaring.java. Digests are those of Engine and Digests. */
#include <jni.h>
#include <roaring/roaring.h>

#define NATIVE(type, name) JNIEXPORT type JNICALL Java_dev_maskfuse_bench_planes_CRoaring_##name
#define MAX_BITMAPS 4096
#define MAX_FILTERS 4096
#define MAX_CLAUSES 4
#define MAX_WIDTH 7
#define CONTAINER 65536
#define BATCH 256

typedef roaring_bitmap_t bitmap;
typedef roaring_uint32_iterator_t iterator;
typedef struct { int size; jint members[MAX_WIDTH]; } clause;
typedef struct { int size; clause clauses[MAX_CLAUSES], excluded; uint64_t lo, hi; } filter;

/* A bitmap, which is either the index's or ours to change and free. */
typedef struct { bitmap *set; bool owned; } rows;

static bitmap *bitmaps[MAX_BITMAPS];
static uint64_t counts[MAX_BITMAPS], length;
static filter filters[MAX_FILTERS];
static filter parts[MAX_FILTERS][2];
static int part_counts[MAX_FILTERS];
static rows kept[MAX_FILTERS];
static double spread_factor;
static int bitmap_count, filter_count;

static void release(rows r) {
  if (r.owned) roaring_bitmap_free(r.set);
}

static rows replace(rows old, bitmap *fresh) {
  release(old);
  return (rows) {fresh, true};
}

static uint64_t most_rows(const clause *c) {
  uint64_t total = 0;
  for (int i = 0; i < c->size; i++) total += counts[c->members[i]];
  return total;
}

static filter smallest_first(filter f) {
  for (int i = 1; i < f.size; i++) {
    for (int j = i; j > 0 && most_rows(&f.clauses[j]) < most_rows(&f.clauses[j - 1]); j--) {
      clause smaller = f.clauses[j];
      f.clauses[j] = f.clauses[j - 1];
      f.clauses[j - 1] = smaller;
    }
  }
  return f;
}

static rows union_of(const clause *c) {
  if (c->size == 1) return (rows) {bitmaps[c->members[0]], false};
  bitmap *all = roaring_bitmap_lazy_or(bitmaps[c->members[0]], bitmaps[c->members[1]], false);
  for (int i = 2; i < c->size; i++) roaring_bitmap_lazy_or_inplace(all, bitmaps[c->members[i]], false);
  roaring_bitmap_repair_after_lazy(all);
  return (rows) {all, true};
}

/* Meets each bitmap of an OR apart. */
static bitmap *spread(const bitmap *set, const clause *c) {
  bitmap *all = roaring_bitmap_and(set, bitmaps[c->members[0]]);
  for (int i = 1; i < c->size; i++) {
    bitmap *part = roaring_bitmap_and(set, bitmaps[c->members[i]]);
    roaring_bitmap_or_inplace(all, part);
    roaring_bitmap_free(part);
  }
  return all;
}

static bool spreads(rows r, const clause *c) {
  return c->size > 1 && roaring_bitmap_get_cardinality(r.set) * c->size < spread_factor * most_rows(c);
}

static rows start(const clause *c, uint64_t lo, uint64_t hi) {
  if (hi - lo == length) return union_of(c);
  rows range = {roaring_bitmap_from_range(lo, hi, 1), true};
  return replace(range, spread(range.set, c));
}

static rows narrow(const filter *f, int size, uint64_t lo, uint64_t hi) {
  rows r = start(&f->clauses[0], lo, hi);
  for (int i = 1; i < size && !roaring_bitmap_is_empty(r.set); i++) {
    if (spreads(r, &f->clauses[i])) {
      r = replace(r, spread(r.set, &f->clauses[i]));
      continue;
    }
    rows other = f->clauses[i].size == 1 ? union_of(&f->clauses[i]) : start(&f->clauses[i], lo, hi);
    if (r.owned) roaring_bitmap_and_inplace(r.set, other.set);
    else r = replace(r, roaring_bitmap_and(r.set, other.set));
    release(other);
  }
  return r;
}

static rows exclude(rows r, const clause *excluded, int size) {
  for (int i = 0; i < size; i++) {
    if (r.owned) roaring_bitmap_andnot_inplace(r.set, bitmaps[excluded->members[i]]);
    else r = replace(r, roaring_bitmap_andnot(r.set, bitmaps[excluded->members[i]]));
  }
  return r;
}

static rows select_rows(const filter *f, uint64_t lo, uint64_t hi) {
  return exclude(narrow(f, f->size, lo, hi), &f->excluded, f->excluded.size);
}

static rows select_parts(int i) {
  filter f = smallest_first(parts[i][0]);
  rows all = select_rows(&f, f.lo, f.hi);
  if (part_counts[i] == 1) return all;
  f = smallest_first(parts[i][1]);
  rows rest = select_rows(&f, f.lo, f.hi);
  if (all.owned) roaring_bitmap_or_inplace(all.set, rest.set);
  else all = replace(all, roaring_bitmap_or(all.set, rest.set));
  release(rest);
  return all;
}

static uint64_t count(const filter *f) {
  uint64_t total;
  rows r;
  int excluded = f->excluded.size;
  if (excluded > 0) {
    r = exclude(narrow(f, f->size, f->lo, f->hi), &f->excluded, excluded - 1);
    total = roaring_bitmap_andnot_cardinality(r.set, bitmaps[f->excluded.members[excluded - 1]]);
  } else if (f->size == 1) {
    if (f->clauses[0].size == 1) return roaring_bitmap_range_cardinality(bitmaps[f->clauses[0].members[0]], f->lo, f->hi);
    r = start(&f->clauses[0], f->lo, f->hi);
    total = roaring_bitmap_get_cardinality(r.set);
  } else {
    const clause *last = &f->clauses[f->size - 1];
    r = narrow(f, f->size - 1, f->lo, f->hi);
    if (spreads(r, last)) {
      r = replace(r, spread(r.set, last));
      total = roaring_bitmap_get_cardinality(r.set);
    } else {
      rows other = last->size == 1 ? union_of(last) : start(last, f->lo, f->hi);
      total = roaring_bitmap_and_cardinality(r.set, other.set);
      release(other);
    }
  }
  release(r);
  return total;
}

static int page_by_windows(const filter *f, uint32_t *page, int limit) {
  int size = 0;
  for (uint64_t lo = f->lo, width = CONTAINER; lo < f->hi && size < limit; width *= 2) {
    uint64_t hi = lo / CONTAINER * CONTAINER + width;
    hi = hi < f->hi ? hi : f->hi;
    rows r = select_rows(f, lo, hi);
    iterator each;
    roaring_iterator_init(r.set, &each);
    size += roaring_uint32_iterator_read(&each, page + size, limit - size);
    release(r);
    lo = hi;
  }
  return size;
}

static void open_all(const clause *c, iterator *each) {
  for (int i = 0; i < c->size; i++) roaring_iterator_init(bitmaps[c->members[i]], &each[i]);
}

static uint64_t advance(iterator *each, int size, uint64_t row) {
  uint64_t least = UINT64_MAX;
  for (int i = 0; i < size && least != row; i++) {
    iterator *it = &each[i];
    if (it->has_value && it->current_value + 1 == row) roaring_uint32_iterator_advance(it);
    if (it->has_value && it->current_value < row) roaring_uint32_iterator_move_equalorlarger(it, row);
    if (it->has_value && it->current_value < least) least = it->current_value;
  }
  return least;
}

static int page_by_leapfrog(const filter *f, uint32_t *page, int limit) {
  iterator unions[MAX_CLAUSES][MAX_WIDTH], excluded[MAX_WIDTH];
  for (int i = 0; i < f->size; i++) open_all(&f->clauses[i], unions[i]);
  open_all(&f->excluded, excluded);
  int size = 0, agreed = 0;
  for (uint64_t row = f->lo; row < f->hi && size < limit;) {
    uint64_t next = advance(unions[agreed], f->clauses[agreed].size, row);
    agreed = next == row || agreed == 0 ? agreed + 1 : 0;
    row = next;
    if (agreed == f->size && row < f->hi) {
      if (advance(excluded, f->excluded.size, row) != row) page[size++] = row;
      row++;
      agreed = 0;
    }
  }
  return size;
}

static uint64_t sum(const uint32_t *values, int size) {
  uint64_t total = 0;
  for (int i = 0; i < size; i++) total += values[i];
  return total;
}

static uint64_t sum_of_rows(const bitmap *set) {
  uint32_t batch[BATCH];
  uint64_t total = 0;
  iterator each;
  roaring_iterator_init(set, &each);
  for (int size; (size = roaring_uint32_iterator_read(&each, batch, BATCH)) > 0;) total += sum(batch, size);
  return total;
}

static clause read_clause(JNIEnv *env, jintArray members) {
  clause c = {(*env)->GetArrayLength(env, members)};
  (*env)->GetIntArrayRegion(env, members, 0, c.size, c.members);
  return c;
}

NATIVE(void, clear)(JNIEnv *env, jclass type, jlong rows_in_index, jdouble factor) {
  while (bitmap_count > 0) roaring_bitmap_free(bitmaps[--bitmap_count]);
  filter_count = 0;
  length = rows_in_index;
  spread_factor = factor;
}

NATIVE(void, addBitmap)(JNIEnv *env, jclass type, jobject portable) {
  bitmap *set = roaring_bitmap_portable_deserialize_safe(
      (*env)->GetDirectBufferAddress(env, portable), (*env)->GetDirectBufferCapacity(env, portable));
  counts[bitmap_count] = roaring_bitmap_get_cardinality(set);
  bitmaps[bitmap_count++] = set;
}

NATIVE(void, addFilter)(JNIEnv *env, jclass type, jobjectArray clauses, jintArray excluded, jlong lo, jlong hi, jboolean is_part) {
  filter f = {(*env)->GetArrayLength(env, clauses), .excluded = read_clause(env, excluded), .lo = lo, .hi = hi};
  for (int i = 0; i < f.size; i++) f.clauses[i] = read_clause(env, (*env)->GetObjectArrayElement(env, clauses, i));
  if (is_part) {
    parts[filter_count - 1][part_counts[filter_count - 1]++] = f;
  } else {
    part_counts[filter_count] = 0;
    filters[filter_count++] = f;
  }
}

NATIVE(jlong, counts)(JNIEnv *env, jclass type) {
  uint64_t digest = 0;
  for (int i = 0; i < filter_count; i++) {
    digest *= 31;
    for (int k = 0; k < part_counts[i]; k++) {
      filter f = smallest_first(parts[i][k]);
      digest += count(&f);
    }
  }
  return digest;
}

NATIVE(jlong, pages)(JNIEnv *env, jclass type, jint limit, jboolean leapfrog) {
  uint32_t page[BATCH];
  uint64_t digest = 0;
  for (int i = 0; i < filter_count; i++) {
    filter f = smallest_first(filters[i]);
    int size = leapfrog ? page_by_leapfrog(&f, page, limit) : page_by_windows(&f, page, limit);
    digest = 31 * digest + size + (limit == 1 ? 0 : sum(page, size));
  }
  return digest;
}

NATIVE(jlong, sumsOfRows)(JNIEnv *env, jclass type) {
  uint64_t digest = 0;
  for (int i = 0; i < filter_count; i++) {
    rows r = select_parts(i);
    digest = 31 * digest + sum_of_rows(r.set);
    release(r);
  }
  return digest;
}

NATIVE(void, keep)(JNIEnv *env, jclass type) {
  for (int i = 0; i < filter_count; i++) {
    release(kept[i]);
    kept[i] = select_parts(i);
  }
}

NATIVE(jlong, digestOfKept)(JNIEnv *env, jclass type) {
  uint64_t digest = 0;
  for (int i = 0; i < filter_count; i++) {
    digest = 31 * digest + sum_of_rows(kept[i].set) + roaring_bitmap_get_cardinality(kept[i].set);
  }
  return digest;
}

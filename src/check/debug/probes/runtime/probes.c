/* The probes of a C or C++ program, which write the notes that notes.rs reads. It compiles as either. */

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "probes.h"

enum {
  MAX_NOTES = 250000,
  MAX_NOTE_BYTES = 16000000,
  MAX_DEPTH = 1000,
  MAX_IDS = 4096,
  MAX_PLACES = 200,
  FOLLOWED_CALLS = 12,
  /* A longer or deeper value is given by its length alone. */
  MAX_VALUE_BYTES = 4000,
  MAX_ROWS = 34,
};

/* The sanitizer is for the program's own reads. */
#define UNCHECKED __attribute__((no_sanitize_address))

#ifdef NQP_SANITIZED
#include <sanitizer/asan_interface.h>
/* GCC has this function, but not its header. */
#ifdef __cplusplus
extern "C"
#endif
int __sanitizer_get_ownership(const volatile void *pointer);
#endif

static FILE *notes;
static long note_count, note_bytes;
static int is_tracing, is_changed = 1;
/* False in other threads, and while a value is written, which may run the program's own code. */
static __thread int is_probed;

/* A frame has a place while it is in a statement that prints. */
static struct { int probe, is_followed, place; } frames[MAX_DEPTH + 1] = { { -1, 1, -1 } };
static int depth, calls[MAX_IDS];

static void note(const char *format, ...) {
  va_list values;
  va_start(values, format);
  note_bytes += vfprintf(notes, format, values);
  va_end(values);
  if (is_tracing && (++note_count > MAX_NOTES || note_bytes > MAX_NOTE_BYTES)) {
    is_tracing = 0;
    fputs("Z\n", notes);
  }
  if (!is_tracing) fflush(notes);
}

/* The probes at which the calls in progress stand, the innermost first, and each once. */
UNCHECKED static const char *stack(void) {
  static char text[200];
  int probes[12], count = 0, length = 0, frame, at;
  for (frame = depth; frame > 0 && count < 12; frame--) {
    for (at = 0; at < count && probes[at] != frames[frame].probe;) at++;
    if (at == count) length += sprintf(text + length, " %d", probes[count++] = frames[frame].probe);
  }
  text[length] = 0;
  return text;
}

static void stop(const char *cause) {
  note("S %s%s\n", cause, stack());
  fflush(NULL);
  _Exit(0);
}

static void crash(int number) { (void)number, stop("signal"); }
static void finish(void) { note("E\n"), fflush(notes); }

__attribute__((constructor(101))) static void start(void) {
  static const int signals[] = { SIGSEGV, SIGFPE, SIGABRT, SIGILL };
  int at;
  notes = fopen(getenv("N_QUEENS_NOTES"), "w");
  is_tracing = getenv("N_QUEENS_TRACED") != NULL;
  is_probed = 1;
  atexit(finish);
  /* The host must see the plain copy die of its signal. */
  if (getenv("N_QUEENS_PROBED"))
    for (at = 0; at < 4; at++) signal(signals[at], crash);
}

int nqp_size(void) { return atoi(getenv("N_QUEENS_SIZE")); }

/* Calls and statements. */

static char places[MAX_PLACES][200];
static int place_count, last_place = -1, is_new_place;

UNCHECKED static void note_place(void) {
  int place = frames[depth].place;
  if (place >= 0 && place != last_place) printf("\x1e\x1e{\"place\":[%d]}\x1e", last_place = place);
}

UNCHECKED int nqp_enter(int function, int is_recursive) {
  if (!is_probed) return 0;
  if (depth == MAX_DEPTH) stop("depth");
  depth++;
  frames[depth].probe = frames[depth].place = -1;
  frames[depth].is_followed = is_tracing && (is_recursive || ++calls[function] <= FOLLOWED_CALLS);
  if (frames[depth].is_followed) is_changed = 1, note("C %d\n", function);
  return 1;
}

UNCHECKED void nqp_leave(int *frame) {
  if (!*frame) return;
  is_changed |= frames[depth].is_followed;
  if (is_tracing) note(frames[depth].is_followed ? "R\n" : "H %d\n", frames[depth].probe);
  depth--;
  note_place();
}

UNCHECKED int nqp_at(int probe) {
  if (!is_probed) return 0;
  frames[depth].probe = probe;
  frames[depth].place = -1;
  return is_tracing && frames[depth].is_followed;
}

UNCHECKED void nqp_changes(void) { is_changed = 1; }
UNCHECKED int nqp_changed(void) { return is_changed; }

int nqp_prints(int probe) {
  int is_sampled = nqp_at(probe), place = 0;
  const char *here;
  if (!is_probed) return 0;
  here = stack();
  while (place < place_count && strcmp(places[place], here)) place++;
  if (place == MAX_PLACES) return is_sampled;
  frames[depth].place = place;
  note_place();
  if (place < place_count) return is_sampled;
  strcpy(places[place_count++], here);
  return is_new_place = is_changed = 1;
}

void nqp_sampled(void) {
  if (is_tracing && frames[depth].is_followed) is_changed = 0, note("L %d\n", frames[depth].probe);
  if (is_new_place) is_new_place = 0, note("P%s\n", places[place_count - 1]), fflush(notes);
}

void nqp_reads(void) { fputs("\x1e\x1eread\x1e", stdout); }
void nqp_lacks_input(void) { stop("input"); }

/* Values. */

static struct {
  int slot, nesting, is_too_large;
  unsigned long items, length, capacity;
  char *text;
} value;
static char *latest[MAX_IDS];

UNCHECKED void nqp_text(const char *text) {
  for (; *text; text++) {
    if (value.length + 1 >= value.capacity)
      value.text = (char *)realloc(value.text, value.capacity = 2 * value.capacity + 64);
    value.text[value.length++] = *text;
  }
}

void nqp_begin(int slot) {
  is_probed = value.nesting = value.is_too_large = 0;
  value.slot = slot;
  value.length = 0;
}

void nqp_end(void) {
  char summary[40];
  if (value.is_too_large) {
    sprintf(summary, "[… %lu items]", value.items);
    value.length = 0;
    nqp_text(summary);
  }
  nqp_text(" ");
  value.text[value.length - 1] = 0;
  if (value.slot == NQP_RETURNED) {
    note("= %s\n", value.text);
  } else if (!latest[value.slot] || strcmp(latest[value.slot], value.text)) {
    latest[value.slot] = strcpy((char *)realloc(latest[value.slot], value.length), value.text);
    note("V %d %s\n", value.slot, value.text);
  }
  is_probed = 1;
}

UNCHECKED void nqp_number(long long number) {
  char digits[24] = { (char)('0' + number) };
  if (number < 0 || number > 9) sprintf(digits, "%lld", number);
  nqp_text(digits);
}

UNCHECKED void nqp_character(int character) {
  char quoted[] = { '\'', (char)character, '\'', 0 };
  if (character < ' ' || character > '~' || character == '\'') nqp_number(character);
  else nqp_text(quoted);
}

UNCHECKED void nqp_open(const char *bracket, unsigned long items) {
  if (value.nesting++ == 0) value.items = items;
  if (value.slot != NQP_RETURNED)
    value.is_too_large |= value.nesting > 2 || (value.nesting == 2 && value.items > MAX_ROWS);
  nqp_text(bracket);
}

UNCHECKED int nqp_next(unsigned long index) {
  if (value.slot != NQP_RETURNED) value.is_too_large |= value.length > MAX_VALUE_BYTES;
  if (index > 0) nqp_text(", ");
  return !value.is_too_large;
}

UNCHECKED void nqp_close(const char *bracket) { value.nesting--, nqp_text(bracket); }

UNCHECKED void nqp_string(const char *characters, unsigned long length) {
  char letter[2] = { 0 };
  unsigned long at;
  /* A row of a board is a level of nesting, and a square is not. */
  if (length > 3) nqp_open("'", length);
  else nqp_text("'");
  for (at = 0; at < length && (value.slot == NQP_RETURNED || at < 200); at++) {
    letter[0] = (unsigned char)characters[at] < ' ' || characters[at] == '\'' ? ' ' : characters[at];
    nqp_text(letter);
  }
  if (length > 3) nqp_close("'");
  else nqp_text("'");
}

/* Of an array with room for any board, only the start is in use. */
UNCHECKED unsigned long nqp_shown(unsigned long items, int is_table) {
  if (value.slot == NQP_RETURNED) return items;
  if (is_table || value.nesting > 0) return items > MAX_ROWS ? 16 : items;
  return items > 150 ? 70 : items;
}

/* A pointer has no length, but the sanitizer knows where its array ends. */
unsigned long nqp_items_at(const void *pointer, unsigned long item_bytes) {
#ifdef NQP_SANITIZED
  size_t bytes = 200 * item_bytes;
  const char *end;
  if ((size_t)pointer < 4096 || !item_bytes) return 0;
  /* A row that was never allocated may point anywhere. */
  if (value.nesting > 0 && !__sanitizer_get_ownership(pointer)) return 0;
  end = (const char *)__asan_region_is_poisoned((void *)pointer, bytes);
  return (end ? (size_t)(end - (const char *)pointer) : bytes) / item_bytes;
#else
  return (void)pointer, (void)item_bytes, 0;
#endif
}

UNCHECKED static long long read_number(const void *address, struct nqp_type type) {
  int is_signed = type.kind == 'i';
  if (type.bytes == sizeof(short)) return is_signed ? *(const short *)address : *(const unsigned short *)address;
  if (type.bytes != sizeof(int)) return *(const long long *)address;
  return is_signed ? (long long)*(const int *)address : (long long)*(const unsigned *)address;
}

UNCHECKED static void write_memory(const char *address, const struct nqp_type *type, int levels) {
  unsigned long count = 0, at;
  switch (type->kind) {
    case 'b': nqp_text(*address ? "true" : "false"); return;
    case 'c': nqp_character(*address); return;
    case 'i': case 'u': nqp_number(read_number(address, *type)); return;
    case 'f': return;
    case 'a':
      if (levels > 1 && type[1].bytes) count = type->bytes / type[1].bytes;
      break;
    case 'p':
      address = *(char *const *)address;
      if (levels > 1) count = nqp_items_at(address, type[1].bytes);
  }
  if (!count) {
    nqp_text("…");
    return;
  }
  count = nqp_shown(count, type[1].kind == 'a' || type[1].kind == 'p');
  nqp_open("[", count);
  for (at = 0; at < count && nqp_next(at); at++) write_memory(address + at * type[1].bytes, type + 1, levels - 1);
  nqp_close("]");
}

void nqp_memory(int slot, const void *address, const struct nqp_type types[3]) {
  nqp_begin(slot);
  write_memory((const char *)address, types, 3);
  nqp_end();
}

void nqp_boards(char ***boards, int count) {
  int board, row;
  nqp_begin(NQP_RETURNED);
  nqp_open("[", count);
  for (board = 0; board < count && nqp_next(board); board++) {
    nqp_open("[", nqp_size());
    for (row = 0; row < nqp_size() && nqp_next(row); row++) nqp_string(boards[board][row], strlen(boards[board][row]));
    nqp_close("]");
  }
  nqp_close("]");
  nqp_end();
}

#ifndef _WIN32
/* Each run has its clock set apart, or all those within a second would share srand(time(0)).
   A program that has a `time` of its own keeps that. */
__attribute__((weak)) time_t time(time_t *copy) {
  static long offset = -1;
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  if (offset < 0) offset = now.tv_nsec / 1000 % 3600;
  if (copy) *copy = now.tv_sec + offset;
  return now.tv_sec + offset;
}
#endif

#ifdef NQP_SANITIZED
/* It goes on after a fault, and leaves new memory as it is, so as to run as the plain copy does. */
const char *__asan_default_options(void) {
  return "halt_on_error=0:max_malloc_fill_size=0:symbolize=0:detect_leaks=0:alloc_dealloc_mismatch=0:"
         "new_delete_type_mismatch=0:detect_stack_use_after_return=0:handle_segv=0:handle_sigfpe=0:"
         "max_allocation_size_mb=1024:soft_rss_limit_mb=1024:hard_rss_limit_mb=2048";
}

void __asan_on_error(void) {
  if (!is_probed) return;
  note("F %s %d%s\n", __asan_get_report_description(), __asan_get_report_access_type(), stack());
  fflush(notes);
}
#endif

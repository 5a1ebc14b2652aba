// What mpg123's configure script would write.
#define HAVE_INTTYPES_H
#define HAVE_LIMITS_H
#define HAVE_SIGNAL_H
#define HAVE_STDINT_H
#define HAVE_STDLIB_H
#define HAVE_STRERROR
#define HAVE_STRING_H
#define HAVE_STRINGS_H
#define HAVE_SYS_STAT_H
#define HAVE_SYS_TYPES_H
#define HAVE_UNISTD_H
#define HAVE_DIRENT_H
#define IEEE_FLOAT
#ifdef _WIN32
#define SIZEOF_OFF_T 4
#else
#define SIZEOF_OFF_T 8
#endif

#define OPT_GENERIC
#define REAL_IS_FLOAT
#define ACCURATE_ROUNDING
#define GAPLESS
#define FRAME_INDEX
#define INDEX_SIZE 1000
#define NO_8BIT
#define NO_32BIT
#define NO_REAL
#define NO_ICY
#define NO_LAYER1
#define NO_LAYER2

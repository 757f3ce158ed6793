// A file that checks no allocation is reported once.
#include <stdlib.h>

int *new_1(void) { int *p = malloc(4); *p = 1; return p; } // want: unchecked-null-result
int *new_2(void) { int *p = malloc(4); *p = 2; return p; }
int *new_3(void) { int *p = malloc(4); *p = 3; return p; }
int *new_4(void) { int *p = malloc(4); *p = 4; return p; }
int *new_5(void) { int *p = malloc(4); *p = 5; return p; }
int *new_6(void) { int *p = malloc(4); *p = 6; return p; }
int *new_7(void) { int *p = malloc(4); *p = 7; return p; }
int *new_8(void) { int *p = malloc(4); *p = 8; return p; }

/* The processes that the launcher's command has started. Only Linux lists them. */
#ifndef GRUNDY_DESCENDANTS_H
#define GRUNDY_DESCENDANTS_H

/* From now on an orphan becomes our child, and our parent's death sends us SIGTERM. */
void adopt_descendants(void);
/* Where they are not listed, the functions below see none. */
int are_descendants_listed(void);
/* Their resident memory in all. */
long long descendants_kilobytes(void);
/* Their CPU time in all, and whether any of them has the CPU or waits only for that. */
double descendants_cpu_seconds(void);
int is_any_descendant_ready(void);
/* Kills them and waits for them, so that getrusage counts them. */
void end_descendants(void);

#endif

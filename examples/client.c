/* Solves a mosaic and an amoeba through the library. It builds as C and as C++. */
#include <gridproof.h>

static int fail(const gp_error *error) {
    fprintf(stderr, "%s\n", error->message);
    return 1;
}

int main(void) {
    gp_error error;
    printf("gridproof %s\n", gp_version());

    const char *clues[] = {"S...", "....", "..G.", "...."};
    gp_mosaic_result *mosaic;
    if (gp_solve_mosaic(clues, 4, NULL, &mosaic, &error) != GP_OK)
        return fail(&error);
    for (size_t row = 0; mosaic->verdict == GP_MOSAIC_UNIQUE && row < 4; row++)
        puts(mosaic->grid[row]);
    gp_result_free(mosaic);

    const char *start[] = {"***.."}, *target[] = {"..***"};
    gp_options options = GP_DEFAULT_OPTIONS;
    options.effort = 10;
    gp_amoeba_result *plan;
    if (gp_solve_amoeba(start, target, 1, &options, &plan, &error) != GP_OK)
        return fail(&error);
    printf("%zu moves%s\n", plan->move_count, plan->optimal ? ", the fewest" : "");
    gp_result_free(plan);
    return 0;
}

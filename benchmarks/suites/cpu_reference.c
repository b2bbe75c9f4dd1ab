/* Plain C loops with the same results as the kernels of cpu.cu. */
#include <math.h>

void matmul(const float *restrict a, const float *restrict b, float *restrict c, int n) {
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) c[row * n + column] = 0;
        for (int k = 0; k < n; k++)
            for (int column = 0; column < n; column++) c[row * n + column] += a[row * n + k] * b[k * n + column];
    }
}

void softmax(const float *restrict x, float *restrict y, int row_count, int column_count) {
    for (int row = 0; row < row_count; row++, x += column_count, y += column_count) {
        float maximum = -INFINITY, sum = 0;
        for (int i = 0; i < column_count; i++) maximum = x[i] > maximum ? x[i] : maximum;
        for (int i = 0; i < column_count; i++) sum += y[i] = expf(x[i] - maximum);
        for (int i = 0; i < column_count; i++) y[i] /= sum;
    }
}

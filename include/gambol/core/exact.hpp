#pragma once

/// Elementary functions built from + - * / and sqrt alone, so they give the same bits on every machine.
/// The simulation uses these in place of <cmath>, whose results vary with the library and the CPU.
namespace gambol::exact {

// These are good to about 1e-14 for everyday arguments.
double sin(double angle_rad);
double cos(double angle_rad);
double tan(double angle_rad);
double asin(double x);
double acos(double x);
double atan2(double y, double x);
double exp(double x);
double log(double x);
double pow(double base, double exponent);

// These stop at what a float can hold, and are quicker.
float sin(float angle_rad);
float cos(float angle_rad);
float tan(float angle_rad);
float asin(float x);
float acos(float x);
float atan2(float y, float x);
float exp(float x);
float log(float x);
float pow(float base, float exponent);

struct SineAndCosine {
  float sine, cosine;
};
SineAndCosine sin_cos(float angle_rad);

/// True if this thread rounds to nearest and keeps denormals. A library built with fast-math can switch either off.
bool float_mode_is_standard();

}  // namespace gambol::exact

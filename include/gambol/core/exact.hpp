#pragma once

/// Elementary functions built from + - * / and sqrt alone, so they give the same bits on every machine.
/// The simulation uses these in place of <cmath>, whose results vary with the library and the CPU.
/// They are good to about 1e-14 for everyday arguments, far beyond what a float holds.
namespace gambol::exact {

double sin(double angle_rad);
double cos(double angle_rad);
double tan(double angle_rad);
double asin(double x);
double acos(double x);
double atan2(double y, double x);
double exp(double x);
double log(double x);
double pow(double base, double exponent);

inline float sin(float angle_rad) { return static_cast<float>(sin(double{angle_rad})); }
inline float cos(float angle_rad) { return static_cast<float>(cos(double{angle_rad})); }
inline float tan(float angle_rad) { return static_cast<float>(tan(double{angle_rad})); }
inline float asin(float x) { return static_cast<float>(asin(double{x})); }
inline float acos(float x) { return static_cast<float>(acos(double{x})); }
inline float atan2(float y, float x) { return static_cast<float>(atan2(double{y}, double{x})); }
inline float exp(float x) { return static_cast<float>(exp(double{x})); }
inline float log(float x) { return static_cast<float>(log(double{x})); }
inline float pow(float base, float exponent) { return static_cast<float>(pow(double{base}, double{exponent})); }

/// True if this thread rounds to nearest and keeps denormals. A library built with fast-math can switch either off.
bool float_mode_is_standard();

}  // namespace gambol::exact

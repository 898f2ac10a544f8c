export function tune(i: i32): f32 {
  return load<f32>(512 + (i << 2));
}

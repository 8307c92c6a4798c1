package org.orrery.terrain.internal.noise;

/** A kernel that works on several points at once, with the bits of the plain one. */
public interface WideKernel {
  /** How many points it takes at once. */
  int lanes();

  /** Multiplies the batch's sum by a gain and adds an octave. */
  void add(Octave octave, float gain, Batch batch);

  /** Does the same for a batch in its shared simplex. */
  void addShared(Octave octave, float gain, Batch batch);
}

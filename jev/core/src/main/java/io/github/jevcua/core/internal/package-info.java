/** Shared by this project's modules, and outside the compatibility promise. */
@NullMarked
package io.github.jevcua.core.internal;

import org.jspecify.annotations.NullMarked;

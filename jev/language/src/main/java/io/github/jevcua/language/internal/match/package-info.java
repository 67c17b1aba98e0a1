/** Finds the element, or the input, that some words mean. */
@NullMarked
package io.github.jevcua.language.internal.match;

import org.jspecify.annotations.NullMarked;

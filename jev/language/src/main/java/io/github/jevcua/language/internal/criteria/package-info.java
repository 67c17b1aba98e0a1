/** Reads a criterion once, into a typed condition, and tells good news from bad. */
@NullMarked
package io.github.jevcua.language.internal.criteria;

import org.jspecify.annotations.NullMarked;

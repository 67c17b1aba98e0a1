/** Helpers for text, JSON, files and argument checks. They know nothing of the vocabulary. */
@NullMarked
package io.github.jevcua.core.internal;

import org.jspecify.annotations.NullMarked;

/** What the language packages share. Like them, it is outside the compatibility promise. */
@NullMarked
package io.github.jevcua.language.internal;

import org.jspecify.annotations.NullMarked;

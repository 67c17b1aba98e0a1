/** Dates, numbers and prices, as apps and people write them. */
@NullMarked
package io.github.jevcua.language.internal.values;

import org.jspecify.annotations.NullMarked;

/** The words that the product knows, and phrases made of them. */
@NullMarked
package io.github.jevcua.language.internal.lexicon;

import org.jspecify.annotations.NullMarked;

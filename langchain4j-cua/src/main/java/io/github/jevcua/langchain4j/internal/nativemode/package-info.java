/** The tools with which a model acts step by step. */
@NullMarked
package io.github.jevcua.langchain4j.internal.nativemode;

import org.jspecify.annotations.NullMarked;

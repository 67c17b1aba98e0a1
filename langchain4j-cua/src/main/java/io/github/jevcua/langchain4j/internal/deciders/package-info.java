/** Puts a decider's questions to LangChain4j's models. */
@NullMarked
package io.github.jevcua.langchain4j.internal.deciders;

import org.jspecify.annotations.NullMarked;

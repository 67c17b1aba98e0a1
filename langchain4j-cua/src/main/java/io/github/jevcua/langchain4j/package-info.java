/** Desktop tools for a LangChain4j agent, and LangChain4j's models as deciders. */
@NullMarked
package io.github.jevcua.langchain4j;

import org.jspecify.annotations.NullMarked;

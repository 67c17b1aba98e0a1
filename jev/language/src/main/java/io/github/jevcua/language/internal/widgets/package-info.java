/** Working a control once it is known: fields, ticks, lists, menus, calendars and pages of rows. */
@NullMarked
package io.github.jevcua.language.internal.widgets;

import org.jspecify.annotations.NullMarked;

# A Tk form, which has no accessibility tree. It prints what happens to it, and runs the commands that it is sent.
wm title . "Guest book"
fconfigure stdout -buffering line
font configure TkDefaultFont -family "DejaVu Sans" -size -14
font configure TkTextFont -family "DejaVu Sans" -size -14
grid [label .name_ -text "Name:"] [entry .name] -padx 10 -pady 8 -sticky w
grid [label .room_ -text "Room:"] [entry .room -state disabled] -padx 10 -pady 8 -sticky w
grid [label .city_ -text "City"] - -padx 10 -sticky w
grid [entry .city] - -padx 10 -sticky w
grid [button .keep -text "Keep" -width 8 -command {puts kept}] [button .save -text "Save" -command {
    puts "saved [.name get]/[.city get]"
    .status configure -text "Guest saved"
}] -padx 10 -pady 8
grid [label .status -text "Ready" -background black -foreground white] - -sticky we -ipady 6
fileevent stdin readable {if {[gets stdin line] < 0} exit; eval $line; update; puts done}

// What the probes in Go source call. Each probed file gets a copy, with its own number after each "conductor".
package probes

import conductorOs "os"
import conductorStrconv "strconv"
import conductorSync "sync"

type conductorKey struct {
	probe int
	test  string
}

var conductorFolder, _ = conductorOs.Getwd()
var conductorHits = conductorOs.Getenv("CONDUCTOR_HITS")
var conductorSeen = map[conductorKey]bool{}
var conductorLock conductorSync.Mutex

// A negative probe marks the start of a test, and 0 its end. The variable tells the other files and packages.
func conductorHit(probe int) {
	if probe <= 0 {
		_ = conductorOs.Setenv("CONDUCTOR_TEST_CASE", conductorStrconv.Itoa(-probe))
		return
	}
	key := conductorKey{probe, conductorOs.Getenv("CONDUCTOR_TEST_CASE")}
	conductorLock.Lock()
	defer conductorLock.Unlock()
	if conductorSeen[key] || conductorHits == "" {
		return
	}
	conductorSeen[key] = true
	log, err := conductorOs.OpenFile(conductorHits+"/go.txt", conductorOs.O_WRONLY|conductorOs.O_APPEND|conductorOs.O_CREATE, 0600)
	if err == nil {
		_, _ = log.WriteString(conductorStrconv.Itoa(probe) + "\t" + key.test + "\t" + conductorFolder + "\n")
		_ = log.Close()
	}
}

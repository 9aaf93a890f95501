// Verify checks keepfor's audit evidence with the code of Go's checksum database, and with none of keepfor's.
//
//	go run . -key HEX [-evidence FILE.zip] [-earlier FILE] [-receipt FILE.json]
//
// It exits with 0 if everything that it was given verifies. docs/formats.md specifies the files.
package main

import (
	"crypto/ed25519"
	"encoding/hex"
	"flag"
	"fmt"
	"os"
	"strings"
)

func main() {
	keyText := flag.String("key", "", "the tenant's public key, in hexadecimal")
	evidence := flag.String("evidence", "", "a file from `keepfor audit evidence`")
	earlier := flag.String("earlier", "", "earlier evidence, a checkpoint or a signed note, which the evidence must begin with")
	receipt := flag.String("receipt", "", "the output of `keepfor erasure show ID --proof --json`")
	flag.Parse()

	key, err := hex.DecodeString(strings.TrimSpace(*keyText))
	hasWork := *evidence != "" || (*receipt != "" && *earlier == "")
	if err != nil || len(key) != ed25519.PublicKeySize || !hasWork || flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := verify(key, *evidence, *earlier, *receipt); err != nil {
		fmt.Println("NOT verified:", err)
		os.Exit(1)
	}
}

func verify(key ed25519.PublicKey, evidencePath, earlierPath, receiptPath string) error {
	var older []checkpoint
	if receiptPath != "" {
		head, index, err := checkReceipt(receiptPath, key)
		if err != nil {
			return err
		}
		fmt.Printf("inclusion: the receipt's erasure is leaf %d of %d\n", index, head.N)
		older = append(older, head)
	}
	if earlierPath != "" {
		head, err := readCheckpoint(earlierPath, key)
		if err != nil {
			return err
		}
		older = append(older, head)
	}
	if evidencePath == "" {
		return nil
	}

	log, err := checkEvidence(evidencePath, key)
	if err != nil {
		return err
	}
	fmt.Printf("evidence: %s has %d leaves, %d pruned\n", log.head.origin, log.head.N, log.pruned)
	for _, head := range older {
		if err := log.checkBeginsWith(head); err != nil {
			return err
		}
		fmt.Printf("consistency: it begins with the %d leaves that were signed earlier\n", head.N)
	}
	return nil
}

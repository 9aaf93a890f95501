package main

import (
	"bytes"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"sort"
	"strings"

	"golang.org/x/mod/sumdb/tlog"
)

// checkReceipt checks a receipt's signature and its inclusion proof, and gives the proof's checkpoint and index.
func checkReceipt(path string, key ed25519.PublicKey) (checkpoint, int64, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return checkpoint{}, 0, err
	}
	var erasure struct {
		Receipt map[string]any
		Proof   *struct {
			Checkpoint, Leaf string
			Index            int64
			Hashes           tlog.RecordProof
		}
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&erasure); err != nil {
		return checkpoint{}, 0, err
	}
	receipt, proof := erasure.Receipt, erasure.Proof
	if proof == nil {
		return checkpoint{}, 0, errors.New("the receipt has no proof; fetch it with --proof")
	}

	signature, _ := hex.DecodeString(fmt.Sprint(receipt["signature"]))
	delete(receipt, "signature")
	if !ed25519.Verify(key, []byte("keepfor receipt\n"+canonical(receipt)), signature) {
		return checkpoint{}, 0, errors.New("the receipt is not signed with this key")
	}
	head, err := openNote(proof.Checkpoint, key)
	if err != nil {
		return checkpoint{}, 0, err
	}
	if err := tlog.CheckRecord(proof.Hashes, head.N, head.Hash, proof.Index, tlog.RecordHash([]byte(proof.Leaf))); err != nil {
		return checkpoint{}, 0, fmt.Errorf("no inclusion: %w", err)
	}

	var leaf struct {
		Event  string
		Detail struct{ Erasure string }
	}
	err = json.Unmarshal([]byte(proof.Leaf), &leaf)
	hasBegun := leaf.Event == "subject.erase" || leaf.Event == "subject.erase.done" || leaf.Event == "subject.erase.restated"
	if err != nil || !hasBegun || leaf.Detail.Erasure != receipt["id"] {
		return checkpoint{}, 0, errors.New("the proof is not of this receipt's erasure")
	}
	return head, proof.Index, nil
}

// canonical writes JSON as it was signed. encoding/json cannot, since it escapes more characters.
func canonical(value any) string {
	var parts []string
	switch value := value.(type) {
	case nil:
		return "null"
	case string:
		return quoted(value)
	case []any:
		for _, item := range value {
			parts = append(parts, canonical(item))
		}
		return "[" + strings.Join(parts, ",") + "]"
	case map[string]any:
		for name := range value {
			parts = append(parts, name)
		}
		sort.Strings(parts)
		for i, name := range parts {
			parts[i] = quoted(name) + ":" + canonical(value[name])
		}
		return "{" + strings.Join(parts, ",") + "}"
	default:
		return fmt.Sprint(value)
	}
}

func quoted(text string) string {
	var out strings.Builder
	for _, c := range text {
		if short := strings.IndexRune("\"\\\b\t\n\f\r", c); short >= 0 {
			out.WriteString(`\` + `"\btnfr`[short:short+1])
		} else if c < 0x20 {
			fmt.Fprintf(&out, `\u%04x`, c)
		} else {
			out.WriteRune(c)
		}
	}
	return `"` + out.String() + `"`
}
